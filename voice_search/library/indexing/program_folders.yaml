# Folders that programs make, which `index` leaves out. Names are in lower case, and may hold * and ?.
# A name that a person might give a folder of their own is listed only with what must stand beside it.
named:
  # Recycle bins, snapshots and thumbnails of systems and file servers
  - $recycle.bin
  - system volume information
  - lost+found
  - __macosx
  - network trash folder
  - temporary items
  - "#recycle"
  - "#snapshot"
  - ~snapshot
  - "@eadir"
  - "@recycle"
  - "@recently-snapshot"
  - "@sharesnap"
  - "@synologydrive"
  - "@__thumb"
  - "@transcode"
  # Packages and build caches
  - node_modules
  - bower_components
  - site-packages
  - dist-packages
  - __pycache__
  - deriveddata
  - deriveddatacache
  - generatedsoundbanks
  # Editors of sound, video and photographs
  - ableton project info
  - ableton folder info
  - freeze files.nosync
  - undo data.nosync
  - media cache files
  - adobe premiere pro audio previews
  - adobe premiere pro video previews
  - adobe premiere pro auto-save
  - adobe after effects auto-save
  - adobe after effects disk cache*
  - cacheclip
  - "*.lrdata"

# These are a program's only where everything under `beside` is in the same folder.
in_projects:
  Unity: {beside: [assets, projectsettings], named: [library, temp, logs, obj]}
  Unreal: {beside: ["*.uproject"], named: [intermediate, saved, binaries]}
  Unreal plug-in: {beside: ["*.uplugin"], named: [intermediate, binaries]}
  Cocos Creator: {beside: [assets, settings, "*.json"], named: [library, temp]}
  Gradle: {beside: ["build.gradle*"], named: [build]}
  Flutter: {beside: [pubspec.yaml], named: [build]}
  CocoaPods: {beside: [podfile], named: [pods]}
  .NET: {beside: ["*.csproj"], named: [bin, obj]}
  Pro Tools: {beside: ["*.pt[xf]"], named: [fade files, rendered files, session file backups]}
  Logic: {beside: ["*.logic*"], named: [freeze files]}
  Cubase: {beside: ["*.[cn]pr"], named: [freeze, track pictures]}
  Studio One: {beside: ["*.song"], named: [cache]}
  Final Cut: {beside: ["*.fcpevent"], named: [render files, transcoded media, analysis files]}
  Windows: {beside: [system volume information], named: [recycler]}

# A folder that holds one of these is a Python environment, or calls itself a cache.
holding: [pyvenv.cfg, conda-meta, cachedir.tag]
