- id: nur-al-dalalat-li-mushahadat-al-tajalliyat
  name:
    ar: نور الدلالات لمشاهدة التجليات
    en: Nur al-Dalalat li-Mushahadat al-Tajalliyat
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 3/189
      for:
        - name
        - author
    - work: hadiyya
      at: 1/263
      for:
        - name
        - author
    - work: idah
      at: 2/684
      for:
        - name
        - author
  review:
    status: model-labelled
