- id: al-iqtidab-fi-gharib-al-muwatta
  name:
    ar: الاقتضاب في غريب الموطأ وإعرابه على الأبواب
    en: al-Iqtidab fi Gharib al-Muwatta
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 16494
      editor: عبد الرحمن بن سليمان العثيمين
      publisher: مكتبة العبيكان
      year: 2001 CE
      volumes: 2
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 0625IbnCabdHaqqYafurani.Iqtidab
  sources:
    - work: openiti
      at: 0625IbnCabdHaqqYafurani.Iqtidab
      for:
        - author
    - work: shamela
      at: "16494"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tasalli-an-al-raziyya-wa-al-tahalli
  name:
    ar: التسلي عن الرزية والتحلي برضا باري البرية
    en: al-Tasalli an al-Raziyya wa-l-Tahalli bi-Rida Bari al-Bariyya
    translit: al-Tasallī ʻan al-razīyah wa-al-taḥallī bi-riḍā bārī al-barīyah
  genres:
    - piety
  prominence: 1
  sources:
    - work: kashf
      at: 1/404
      for:
        - name
        - author
    - work: hadiyya
      at: 2/112
      for:
        - author
    - work: kahhala
      at: 10/128
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtar-al-jami-bayna-al-muntaqa-wa-l-istidhkar
  name:
    ar: المختار الجامع بين المنتقى والاستذكار
    en: al-Mukhtar al-Jami bayna al-Muntaqa wa-l-Istidhkar
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/112
      for:
        - author
      says:
        name: الجامع المختار من المنتقى والاستذكار نحو عشرين
    - work: idah
      at: 1/357
      for:
        - author
      says:
        name: الجامع المختار من المنتفى والاستذكار
  review:
    status: model-labelled
