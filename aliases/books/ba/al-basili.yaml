- id: al-taqyid-al-kabir
  name:
    ar: التقييد الكبير
    en: al-Taqyid al-Kabir
  genres:
    - tafsir
  prominence: 1
  aliases:
    full-title:
      - التقييد الكبير في تفسير كتاب الله المجيد
  editions:
    - shamela: 95565
  ids:
    openiti: 0830IbnMuhammadBasiliTunisi.TaqyidKabir
  sources:
    - work: openiti
      at: 0830IbnMuhammadBasiliTunisi.TaqyidKabir
      for:
        - author
    - work: shamela
      at: "95565"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nukat-wa-tanbihat-fi-tafsir-al-quran-al-majid
  name:
    ar: نكت وتنبيهات في تفسير القرآن المجيد
    en: Nukat wa-Tanbihat fi Tafsir al-Qur'an al-Majid
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 1731
      editor: محمد الطبراني
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1429/2008
      volumes: 3
  ids:
    openiti: 0830IbnMuhammadBasiliTunisi.NukatWaTanbihat
  sources:
    - work: openiti
      at: 0830IbnMuhammadBasiliTunisi.NukatWaTanbihat
      for:
        - author
    - work: shamela
      at: "1731"
      for:
        - name
        - author
  review:
    status: model-labelled
