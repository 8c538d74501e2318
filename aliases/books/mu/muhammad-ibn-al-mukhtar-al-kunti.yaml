- id: al-taraif-wa-al-talaid
  name:
    ar: الطرائف والتلائد من كرامات الشيخين الوالدة والوالد
    en: al-Tara'if wa-l-Tala'id min Karamat al-Shaykhayn al-Walida wa-l-Walid
    translit: al-Ṭarāʼif wa-al-talāʼid min karāmāt al-shaykhayn al-wālidah wa-al-wālid
  genres:
    - biography
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: kunti-muhammed-b-muhtar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: junnat-al-murid-duna-al-marid
  name:
    ar: جنة المريد دون المريد
    en: Junnat al-Murid Duna al-Marid
    translit: Junnat al-murīd dūna al-marīd
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: kunti-muhammed-b-muhtar
      for:
        - name
        - author
  review:
    status: model-labelled
