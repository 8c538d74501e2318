- id: al-naqd-wa-al-bayan
  name:
    ar: النقد والبيان في دفع أوهام خزيران
    en: al-Naqd wa-l-Bayan
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 10276
      editor: أبو عبيدة مشهور بن حسن آل سلمان
      publisher: مركز بيت المقدس للدراسات التوثيقية
      year: 1423/2002
  sources:
    - work: kahhala
      at: 11/157
      for:
        - name
        - author
  review:
    status: model-labelled
