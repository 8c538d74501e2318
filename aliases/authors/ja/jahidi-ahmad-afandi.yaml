id: jahidi-ahmad-afandi
name:
  ar: جاهدي أحمد أفندي
  en: Jahidi Ahmad Afandi
  translit: Jāhidī Aḥmad Afandī
died: 1070
prominence: 1
fields:
  - sufi
  - poet
aliases:
  regional:
    - Câhidî Ahmed Efendi
ids:
  tdv: cahidi-ahmed-efendi
sources:
  - work: tdv
    at: cahidi-ahmed-efendi
    for:
      - name
      - died
review:
  status: model-labelled
