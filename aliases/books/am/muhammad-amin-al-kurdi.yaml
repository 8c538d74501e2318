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

- id: irshad-al-muhtaj
  name:
    ar: إرشاد المحتاج إلى حقوق الأزواج
    en: Irshad al-Muhtaj ila Huquq al-Azwaj
    translit: Irshād al-muḥtāj ilá ḥuqūq al-azwāj
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kahhala
      at: 9/77
      for:
        - name
        - author
    - work: tdv
      at: kurdi-muhammed-emin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-uhud-al-wathiqa
  name:
    ar: العهود الوثيقة في التمسك بالشريعة والحقيقة
    en: al-Uhud al-Wathiqa fi al-Tamassuk bi-l-Shari'a wa-l-Haqiqa
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 9/77
      for:
        - name
        - author
    - work: idah
      at: 2/131
      for:
        - name
        - author
  review:
    status: model-labelled
