id: amin-ahsan-islahi
name:
  ar: أمين أحسن الإصلاحي
  en: Amin Ahsan al-Islahi
  translit: Amīn Aḥsan al-Iṣlāḥī
born: about 1322
died: 1418
prominence: 3
tradition: sunni
regions:
  - south-asia
teachers:
  - abd-al-rahman-al-mubarakfuri
aliases:
  nisba:
    - الإصلاحي
review:
  status: model-labelled
