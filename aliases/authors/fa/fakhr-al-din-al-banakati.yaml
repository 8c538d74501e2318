id: fakhr-al-din-al-banakati
name:
  ar: فخر الدين البناكتي
  en: Fakhr al-Din al-Banakati
died: 730
prominence: 2
regions:
  - iran
aliases:
  ism:
    - داود
ids:
  viaf: "310620654"
  tdv: benakiti
sources:
  - work: hadiyya
    at: 1/360
    for:
      - name
    says:
      died: 731
  - work: tdv
    at: benakiti
    for:
      - died
review:
  status: model-labelled
