id: hamidi-zadah-jalili
name:
  ar: حامدي زاده جليلي
  en: Hamidi Zadah Jalili
  translit: Ḥāmidī Zādah Jalīlī
died: 977
prominence: 1
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Hâmidîzâde Celîlî
ids:
  tdv: celili-hamidizade
sources:
  - work: tdv
    at: celili-hamidizade
    for:
      - name
      - died
review:
  status: model-labelled
