id: ruhi-al-baghdadi
name:
  ar: روحي البغدادي
  en: Ruhi al-Baghdadi
died: 1014
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  regional:
    - Bağdatlı Rûhî
ids:
  tdv: ruhi-yi-bagdadi
sources:
  - work: tdv
    at: ruhi-yi-bagdadi
    for:
      - name
      - died
review:
  status: model-labelled
