- id: muntaqa-al-akhbar
  name:
    ar: منتقى الأخبار
    en: Muntaqa al-Akhbar
    translit: Muntaqá al-akhbār
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    short-title:
      - المنتقى
    full-title:
      - المنتقى من أخبار المصطفى
      - المنتقى في الأحكام الشرعية من كلام خير البرية
  note: "Shamela has no separate copy, but has a commentary on it: Nayl al-Awtar."
  sources:
    - work: kashf
      at: 2/1851
      for:
        - author
  review:
    status: model-labelled

- id: al-muharrar-fi-al-fiqh
  name:
    ar: المحرر في الفقه
    en: al-Muharrar fi al-Fiqh
    translit: al-Muḥarrar fī al-fiqh
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - المحرر
    full-title:
      - المحرر في الفقه على مذهب الإمام أحمد
  editions:
    - shamela: 7460
      publisher: مطبعة السنة المحمدية
      year: 1369
      volumes: 2
  ids:
    openiti: 0652IbnTaymiyyaMajdDin.Muharrar
  sources:
    - work: kahhala
      at: 5/227
      for:
        - name
        - author
    - work: zirikli
      at: ابن تيمية
      for:
        - author
  review:
    status: model-labelled

- id: al-musawwada
  name:
    ar: المسودة في أصول الفقه
    en: al-Musawwada
    translit: al-Musawwadah fī uṣūl al-fiqh
  co_authors:
    - ibn-taymiyya
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - المسودة
    popular-name:
      - مسودة آل تيمية
  editions:
    - shamela: 11814
      editor: محمد محيي الدين عبد الحميد
      publisher: مطبعة المدني
  note: Begun by Majd al-Din and added to by his son Abd al-Halim and his grandson Taqi al-Din.
  sources:
    - work: shamela
      at: "11814"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntaha-al-ghaya
  name:
    ar: منتهى الغاية في شرح الهداية
    en: Muntaha al-Ghaya fi Sharh al-Hidaya
    translit: Muntahá al-ghāyah fī sharḥ al-Hidāyah
  genres:
    - hanbali-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-hidaya-al-kalwadhani
  sources:
    - work: hadiyya
      at: 1/570
      for:
        - name
        - author
    - work: kahhala
      at: 5/227
      for:
        - name
        - author
    - work: tdv
      at: ibn-teymiyye-mecduddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: atraf-ahadith-al-tafsir
  name:
    ar: أطراف أحاديث التفسير
    en: Atraf Ahadith al-Tafsir
  genres:
    - takhrij
  prominence: 1
  sources:
    - work: kahhala
      at: 5/227
      for:
        - name
        - author
  review:
    status: model-labelled
