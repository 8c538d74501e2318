id: hayati-ahmad-afandi
name:
  ar: حياتي أحمد أفندي
  en: Hayati Ahmad Afandi
  translit: Ḥayātī Aḥmad Afandī
died: 1229
prominence: 2
regions:
  - anatolia
aliases:
  regional:
    - Hayâtî Ahmed Efendi
ids:
  tdv: hayati-ahmed-efendi
sources:
  - work: tdv
    at: hayati-ahmed-efendi
    for:
      - name
      - died
review:
  status: model-labelled
