id: ali-rida-tajalli-al-shirazi
name:
  ar: علي رضا تجلي الشيرازي
  en: Ali Rida Tajalli al-Shirazi
  translit: ʻAlī Riḍā Tajallī al-Shīrāzī
died: 1085
prominence: 1
fields:
  - poet
regions:
  - iran
sources:
  - work: fihrist
    at: person_294571435
    for:
      - name
review:
  status: model-labelled
