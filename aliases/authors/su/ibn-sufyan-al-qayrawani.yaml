id: ibn-sufyan-al-qayrawani
name:
  ar: ابن سفيان القيرواني
  en: Ibn Sufyan al-Qayrawani
  translit: Ibn Sufyān al-Qayrawānī
died: 415
prominence: 2
school: maliki
fields:
  - reciter
regions:
  - ifriqiya
aliases:
  full:
    - محمد بن سفيان
  kunya:
    - أبو عبد الله
ids:
  tdv: ibn-sufyan
sources:
  - work: kahhala
    at: 10/41
    for:
      - name
      - died
  - work: hadiyya
    at: 2/63
    for:
      - name
      - died
  - work: tdv
    at: ibn-sufyan
    for:
      - name
      - died
review:
  status: model-labelled
