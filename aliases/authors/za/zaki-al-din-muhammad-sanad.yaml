id: zaki-al-din-muhammad-sanad
name:
  ar: زكي الدين محمد سند
  en: Zaki al-Din Muhammad Sanad
died: after 1309
prominence: 1
regions:
  - egypt
aliases:
  nisba:
    - المصري
    - الأزهري
sources:
  - work: kahhala
    at: 11/221
    for:
      - name
    says:
      died: alive in 1309
  - work: hadiyya
    at: 2/390
    for:
      - name
review:
  status: model-labelled
