- id: al-ifada-wa-al-itibar
  name:
    ar: الإفادة والاعتبار
    en: al-Ifada wa-l-I'tibar
  genres:
    - geography
    - history
  prominence: 2
  aliases:
    full-title:
      - الإفادة والاعتبار في الأمور المشاهدة والحوادث المعاينة بأرض مصر
    english-title:
      - A Physician on the Nile
      - The Eastern Key
  editions:
    - shamela: 37031
      publisher: مطبعة وادي النيل
      year: 1286
      volumes: 1
  sources:
    - work: shamela
      at: "37031"
      for:
        - name
        - author
  review:
    status: model-labelled
