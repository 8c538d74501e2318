id: al-mirza-muhammad-al-astarabadi
name:
  ar: الميرزا محمد الأسترابادي
  en: al-Mirza Muhammad al-Astarabadi
  translit: al-Mīrzā Muḥammad al-Astarābādī
died: 1028
prominence: 2
tradition: twelver
fields:
  - traditionist
regions:
  - hijaz
aliases:
  full:
    - محمد بن علي بن إبراهيم
sources:
  - work: kahhala
    at: 10/298
    for:
      - name
      - died
  - work: hadiyya
    at: 2/270
    for:
      - name
      - died
review:
  status: model-labelled
