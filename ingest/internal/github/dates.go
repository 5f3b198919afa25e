package github

import (
	"errors"
	"fmt"
	"time"
)

// PublicationDays returns the day, in UTC, on which each version in a reply was published, and the
// repository that the reply is of, or "". Of several products, it takes the one whose tags are bare versions.
func PublicationDays(reply string) (days map[string]string, repository string, err error) {
	releases, err := decode([]byte(reply))
	if err != nil {
		return nil, "", err
	}
	products, _ := byProduct(releases)
	if len(products) == 0 {
		return nil, "", errors.New("there is no published release whose tag holds a version")
	}
	product, err := choose(products, "")
	if err != nil {
		return nil, "", fmt.Errorf("it dates several products, such as %s, and none has bare versions for tags", examples(products))
	}

	days = map[string]string{}
	for _, r := range products[product] {
		repository = r.repository()
		if !r.PublishedAt.IsZero() {
			days[r.version.String()] = r.PublishedAt.UTC().Format(time.DateOnly)
		}
	}
	return days, repository, nil
}
