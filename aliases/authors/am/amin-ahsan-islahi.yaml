id: amin-ahsan-islahi
name:
  ar: أمين أحسن الإصلاحي
  en: Amin Ahsan al-Islahi
  translit: Amīn Aḥsan al-Iṣlāḥī
born: about 1322
died: 1418
prominence: 3
tradition: sunni
fields:
  - exegete
regions:
  - south-asia
teachers:
  - abd-al-rahman-al-mubarakfuri
aliases:
  nisba:
    - الإصلاحي
ids:
  tdv: islahi-emin-ahsen
sources:
  - work: tdv
    at: islahi-emin-ahsen
    for:
      - name
review:
  status: model-labelled
