- id: al-fiqh-al-islami-wa-adillatuh
  name:
    ar: الفقه الإسلامي وأدلته
    en: al-Fiqh al-Islami wa Adillatuhu
  genres:
    - general-fiqh
  prominence: 4
  aliases:
    english-gloss:
      - Islamic Jurisprudence and Its Proofs
  editions:
    - shamela: 384
  review:
    status: model-labelled

- id: al-tafsir-al-munir-al-zuhayli
  name:
    ar: التفسير المنير في العقيدة والشريعة والمنهج
    en: al-Tafsir al-Munir
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - التفسير المنير
  editions:
    - shamela: 22915
  review:
    status: model-labelled

- id: al-tafsir-al-wasit-al-zuhayli
  name:
    ar: التفسير الوسيط للزحيلي
    en: al-Tafsir al-Wasit lil-Zuhayli
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - التفسير الوسيط
  editions:
    - shamela: 2305
  review:
    status: model-labelled
