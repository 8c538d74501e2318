id: nasir-ali-al-sirhindi
name:
  ar: ناصر علي السرهندي
  en: Nasir Ali al-Sirhindi
  translit: Nāṣir ʻAlī al-Sirhindī
died: 1108
prominence: 2
fields:
  - poet
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_26833521
    for:
      - name
review:
  status: model-labelled
