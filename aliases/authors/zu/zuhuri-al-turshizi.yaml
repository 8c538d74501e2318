id: zuhuri-al-turshizi
name:
  ar: ظهوري الترشيزي
  en: Zuhuri al-Turshizi
died: 1025
prominence: 2
regions:
  - south-asia
aliases:
  laqab:
    - نور الدين
ids:
  viaf: "30145911203827062840"
  tdv: zuhuri-i-tursizi
sources:
  - work: tdv
    at: zuhuri-i-tursizi
    for:
      - name
      - died
review:
  status: model-labelled
