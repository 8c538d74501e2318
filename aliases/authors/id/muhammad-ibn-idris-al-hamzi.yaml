id: muhammad-ibn-idris-al-hamzi
name:
  ar: محمد بن إدريس الحمزي
  en: Muhammad ibn Idris al-Hamzi
died: 730
prominence: 1
school: zaydi
tradition: zaydi
fields:
  - exegete
  - jurist
regions:
  - yemen
aliases:
  full:
    - محمد بن إدريس بن علي بن عبد الله بن الحسن
  nisba:
    - اليماني
sources:
  - work: kahhala
    at: 9/34
    for:
      - name
      - died
  - work: hadiyya
    at: 2/147
    for:
      - name
    says:
      died: about 729
review:
  status: model-labelled
