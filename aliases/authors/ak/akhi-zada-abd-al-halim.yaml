id: akhi-zada-abd-al-halim
name:
  ar: أخي زاده عبد الحليم
  en: Akhi Zada Abd al-Halim
born: 963
died: 1013
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - عبد الحليم بن محمد
  nisba:
    - القسطنطيني
  regional:
    - Ahîzâde Abdülhalim Efendi
sources:
  - work: kahhala
    at: 5/97
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/504
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
