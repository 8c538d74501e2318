id: zafar-al-islam-khan
name:
  ar: ظفر الإسلام خان
  en: Zafar al-Islam Khan
prominence: 1
regions:
  - south-asia
ids:
  shamela: 2055
review:
  status: model-labelled
