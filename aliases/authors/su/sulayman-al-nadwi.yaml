id: sulayman-al-nadwi
name:
  ar: سليمان الندوي
  en: Sulayman al-Nadwi
died: 1373
prominence: 2
regions:
  - south-asia
aliases:
  known-as:
    - السيد سليمان الندوي
  regional:
    - Sulaiman Nadvi
ids:
  shamela: 1012
  tdv: nedvi-seyyid-suleyman
sources:
  - work: tdv
    at: nedvi-seyyid-suleyman
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
