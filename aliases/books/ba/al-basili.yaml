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
  review:
    status: model-labelled

- id: nukat-wa-tanbihat-fi-tafsir-al-quran-al-majid
  name:
    ar: نكت وتنبيهات في تفسير القرآن المجيد
    en: Nukat wa-Tanbihat fi Tafsir al-Quran al-Majid
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 1731
      editor: محمد الطبراني
  ids:
    openiti: 0830IbnMuhammadBasiliTunisi.NukatWaTanbihat
  review:
    status: model-labelled
