id: nasir-ibn-ali-aid-hasan-al-shaykh
name:
  ar: ناصر بن علي عائض حسن الشيخ
  en: Nasir ibn Ali A'id Hasan al-Shaykh
prominence: 1
ids:
  shamela: 1084
review:
  status: model-labelled
