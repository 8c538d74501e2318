- id: al-maqsad-al-aqsa
  name:
    ar: المقصد الأقصى
    en: al-Maqsad al-Aqsa
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/580
      for:
        - name
        - author
    - work: kahhala
      at: 5/262
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-insan-al-kamil-li-al-nasafi
  name:
    ar: الإنسان الكامل
    en: al-Insan al-Kamil
  language: fa
  genres:
    - sufism
  prominence: 2
  translations:
    - language: fr
      title: Le Livre de l'homme parfait
  review:
    status: model-labelled

- id: manazil-al-sairin-li-aziz-al-din-al-nasafi
  name:
    ar: منازل السائرين لعزيز الدين النسفي
    en: Manazil al-Sa'irin li-Aziz al-Din al-Nasafi
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/580
      for:
        - name
        - author
    - work: kahhala
      at: 5/262
      for:
        - name
        - author
    - work: tdv
      at: aziz-nesefi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-haqaiq-aziz-al-din-al-nasafi
  name:
    ar: كشف الحقائق لعزيز الدين النسفي
    en: Kashf al-Haqa'iq li-Aziz al-Din al-Nasafi
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/580
      for:
        - name
        - author
        - language
    - work: idah
      at: 2/359
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
