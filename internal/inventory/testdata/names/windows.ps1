& "C:\k\kubelet.exe" `
  --one=1 `
  --two=2 ` 
  --three
$global:proxyArgs = @(
  "--four", '--five=5',
  "--feature-gates=BlueRoutes=true"
)
$proxyArgs += "--six"
& C:\k\kube-proxy.exe $global:proxyArgs
$command = "C:\k\kubelet.exe --seven=`"7`" --eight"
kube-proxy.exe ^
  --nine ^
  --ten
$all=@("C:\k\kubelet.exe ", '--eleven')
kubelet "--twelve=12"`
  --thirteen `
  --fourteen
==== NAMES
2 --one kubelet
3 --two kubelet
4 --three kubelet
6 --five kube-proxy
6 --four kube-proxy
7 BlueRoutes kube-proxy true
7 --feature-gates kube-proxy
9 --six kube-proxy
11 --eight kubelet
11 --seven kubelet
13 --nine kube-proxy
14 --ten kube-proxy
15 --eleven kubelet
16 --twelve kubelet
17 --thirteen kubelet
18 --fourteen kubelet
