- id: risala-fi-jam-ashkal-al-hadith-al-daif
  name:
    ar: رسالة في جمع أشكال الحديث الضعيف
    en: Risala fi Jam Ashkal al-Hadith al-Da'if
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 207
      year: 1443/2021
  sources:
    - work: shamela
      at: "207"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qalaid-al-durar
  name:
    ar: قلائد الدرر على نتيجة النظر في علم الأثر
    en: Qala'id al-Durar ala Natijat al-Nazar fi Ilm al-Athar
    translit: Qalāʼid al-durar ʻalá Natījat al-naẓar fī ʻilm al-athar
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/333
      for:
        - name
        - author
    - work: idah
      at: 2/238
      for:
        - name
        - author
    - work: kahhala
      at: 9/225
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-rawi
  name:
    ar: تحفة الراوي في تخريج أحاديث البيضاوي
    en: Tuhfat al-Rawi fi Takhrij Ahadith al-Baydawi
    translit: Tuḥfat al-rāwī fī takhrīj aḥādīth al-Bayḍāwī
  genres:
    - takhrij
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/333
      for:
        - name
        - author
    - work: idah
      at: 1/248
      for:
        - name
        - author
    - work: kahhala
      at: 9/225
      for:
        - name
        - author
  review:
    status: model-labelled
