id: qurrat-al-ayn-haydar
name:
  ar: قرة العين حيدر
  en: Qurrat al-Ayn Haydar
died: 1428
prominence: 2
regions:
  - south-asia
aliases:
  regional:
    - Qurratulain Hyder
review:
  status: model-labelled
