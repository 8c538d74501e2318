- id: tuhfat-al-faqir-ila-sahib-al-sarir
  name:
    ar: تحفة الفقير إلى صاحب السرير
    en: Tuhfat al-Faqir ila Sahib al-Sarir
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 8/193
      for:
        - name
        - author
    - work: hadiyya
      at: 2/176
      for:
        - name
        - author
    - work: idah
      at: 1/255
      for:
        - name
        - author
  review:
    status: model-labelled
