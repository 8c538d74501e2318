- id: tanwir-al-qulub
  name:
    ar: تنوير القلوب في معاملة علام الغيوب
    en: Tanwir al-Qulub
    translit: Tanwīr al-qulūb fī muʻāmalat ʻAllām al-ghuyūb
  genres:
    - sufism
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - تنوير القلوب
  sources:
    - work: kahhala
      at: 9/77
      for:
        - name
        - author
  review:
    status: model-labelled
