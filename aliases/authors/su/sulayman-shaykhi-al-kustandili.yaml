id: sulayman-shaykhi-al-kustandili
name:
  ar: سليمان شيخي الكوستنديلي
  en: Sulayman Shaykhi al-Kustandili
  translit: Sulaymān Shaykhī al-Kūstandīlī
died: 1235 or 1232
prominence: 2
fields:
  - sufi
  - poet
regions:
  - europe
aliases:
  full:
    - سليمان بن حسن
  regional:
    - Süleyman Şeyhî
ids:
  tdv: suleyman-seyhi
sources:
  - work: kahhala
    at: 4/259
    for:
      - name
    says:
      died: 1232
  - work: hadiyya
    at: 1/407
    for:
      - name
    says:
      died: 1232
  - work: tdv
    at: suleyman-seyhi
    for:
      - name
    says:
      died: 1235
review:
  status: model-labelled
