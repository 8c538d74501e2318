id: muhammad-ibn-sulayman-al-kufi
name:
  ar: محمد بن سليمان الكوفي
  en: Muhammad ibn Sulayman al-Kufi
  translit: Muḥammad ibn Sulaymān al-Kūfī
died: after 300
prominence: 1
tradition: zaydi
fields:
  - traditionist
regions:
  - yemen
aliases:
  full:
    - محمد بن سليمان
ids:
  openiti: 0300IbnSulaymanKufi
sources:
  - work: kahhala
    at: 10/54
    for:
      - name
    says:
      died: alive in 300
  - work: openiti
    at: 0300IbnSulaymanKufi
    for:
      - name
review:
  status: model-labelled
