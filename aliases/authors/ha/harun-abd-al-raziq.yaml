id: harun-abd-al-raziq
name:
  ar: هارون عبد الرازق
  en: Harun Abd al-Raziq
  translit: Hārūn ʻAbd al-Rāziq
born: 1249
died: 1336
prominence: 1
school: maliki
fields:
  - grammarian
regions:
  - egypt
aliases:
  full:
    - هارون بن عبد الرازق بن حسن
  nisba:
    - البنجاوي
sources:
  - work: kahhala
    at: 13/128
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/503
    for:
      - name
review:
  status: model-labelled
