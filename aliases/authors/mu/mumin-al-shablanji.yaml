id: mumin-al-shablanji
name:
  ar: مؤمن الشبلنجي
  en: Mu'min al-Shablanji
  translit: Muʼmin al-Shablanjī
died: after 1308
prominence: 2
regions:
  - egypt
aliases:
  full:
    - مؤمن بن حسن
sources:
  - work: kahhala
    at: 13/53
    for:
      - name
    says:
      died: 1322
  - work: hadiyya
    at: 2/483
    for:
      - name
review:
  status: model-labelled
