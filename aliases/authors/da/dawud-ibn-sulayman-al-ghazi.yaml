id: dawud-ibn-sulayman-al-ghazi
name:
  ar: داود بن سليمان الغازي
  en: Dawud ibn Sulayman al-Ghazi
  translit: Dāwūd ibn Sulaymān al-Ghāzī
prominence: 1
fields:
  - traditionist
aliases:
  full:
    - داود بن سليمان
sources:
  - work: openiti
    at: 0203IbnSulaymanGhazi
    for:
      - name
review:
  status: model-labelled
