id: fayd-ahmad-fayd
name:
  ar: فيض أحمد فيض
  en: Fayd Ahmad Fayd
  translit: Fayḍ Aḥmad Fayḍ
died: 1405
prominence: 3
fields:
  - poet
regions:
  - south-asia
aliases:
  regional:
    - Faiz Ahmed Faiz
review:
  status: model-labelled
