id: sadaqa-ibn-al-husayn-al-haddad
name:
  ar: صدقة بن الحسين الحداد
  en: Sadaqa ibn al-Husayn al-Haddad
died: 573
prominence: 2
school: hanbali
fields:
  - historian
regions:
  - iraq
aliases:
  nisba:
    - البغدادي
sources:
  - work: hadiyya
    at: 1/426
    for:
      - name
      - died
review:
  status: model-labelled
