id: abu-al-qasim-al-laythi-al-samarqandi
name:
  ar: أبو القاسم الليثي السمرقندي
  en: Abu al-Qasim al-Laythi al-Samarqandi
  translit: Abū al-Qāsim al-Laythī al-Samarqandī
died: after 888
prominence: 2
fields:
  - rhetorician
regions:
  - central-asia
aliases:
  full:
    - أبو القاسم بن أبي بكر
ids:
  tdv: semerkandi-ebul-kasim
sources:
  - work: tdv
    at: semerkandi-ebul-kasim
    for:
      - name
review:
  status: model-labelled
