id: kamal-al-din-ibn-al-ama
name:
  ar: كمال الدين ابن الأعمى
  en: Kamal al-Din Ibn al-A'ma
  translit: Kamāl al-Dīn Ibn al-Aʻmá
died: 692
prominence: 1
fields:
  - poet
aliases:
  full:
    - علي بن محمد بن المبارك
sources:
  - work: hadiyya
    at: 1/714
    for:
      - name
      - died
review:
  status: model-labelled
