id: muhammad-ibn-sulayman-al-tunakabuni
name:
  ar: محمد بن سليمان التنكابني
  en: Muhammad ibn Sulayman al-Tunakabuni
  translit: Muḥammad ibn Sulaymān al-Tunakābunī
died: 1302
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iran
aliases:
  full:
    - محمد بن سليمان بن محمد رفيع
sources:
  - work: kahhala
    at: 10/54
    for:
      - name
    says:
      died: alive in 1296
  - work: hadiyya
    at: 2/392
    for:
      - name
review:
  status: model-labelled
