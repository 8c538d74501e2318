id: mawdud-al-jishti
name:
  ar: مودود الجشتي
  en: Mawdud al-Jishti
  translit: Mawdūd al-Jishtī
died: 527
prominence: 2
fields:
  - sufi
regions:
  - khurasan
ids:
  tdv: mevdud-i-cisti
sources:
  - work: kahhala
    at: 13/33
    for:
      - name
      - died
  - work: hadiyya
    at: 2/477
    for:
      - name
      - died
  - work: tdv
    at: mevdud-i-cisti
    for:
      - name
      - died
review:
  status: model-labelled
