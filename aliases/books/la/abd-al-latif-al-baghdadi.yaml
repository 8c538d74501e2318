- id: al-ifada-wa-al-itibar
  name:
    ar: الإفادة والاعتبار
    en: al-Ifada wa al-I'tibar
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
  review:
    status: model-labelled
