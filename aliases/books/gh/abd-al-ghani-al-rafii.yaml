- id: ishraq-al-anwar-fi-itlaq-al-idhar
  name:
    ar: إشراق الأنوار في إطلاق العذار
    en: Ishraq al-Anwar fi Itlaq al-Idhar
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 5/270
      for:
        - name
        - author
    - work: hadiyya
      at: 1/595
      for:
        - name
        - author
    - work: idah
      at: 1/87
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarsi-al-jawahir-al-makkiyya
  name:
    ar: ترصيع الجواهر المكية في تزكية الأخلاق المرضية
    en: Tarsi al-Jawahir al-Makkiyya fi Tazkiyat al-Akhlaq al-Mardiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/595
      for:
        - name
        - author
    - work: idah
      at: 1/282
      for:
        - name
        - author
    - work: tdv
      at: rafii-abdulgani-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled
