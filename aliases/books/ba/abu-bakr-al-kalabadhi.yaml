- id: al-taarruf
  name:
    ar: التعرف لمذهب أهل التصوف
    en: al-Ta'arruf li-Madhhab Ahl al-Tasawwuf
    translit: al-Taʻarruf li-madhhab ahl al-taṣawwuf
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - التعرف
    english-title:
      - The Doctrine of the Sufis
  translations:
    - language: fr
      title: Traité de soufisme
    - language: tr
      title: Doğuş Devrinde Tasavvuf
  editions:
    - shamela: 6518
      publisher: دار الكتب العلمية
      place: بيروت
  ids:
    openiti: 0380AbuBakrKalabadhi.TacarrufLiMadhhabAhlTasawwuf
  sources:
    - work: hadiyya
      at: 2/54
      for:
        - author
    - work: kahhala
      at: 8/222
      for:
        - author
  review:
    status: model-labelled

- id: bahr-al-fawaid-al-kalabadhi
  name:
    ar: بحر الفوائد
    en: Bahr al-Fawa'id
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    full-title:
      - بحر الفوائد المسمى بمعاني الأخبار
    popular-name:
      - معاني الأخبار
  editions:
    - shamela: 13084
      editor: محمد حسن محمد حسن إسماعيل وأحمد فريد المزيدي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1420/1999
  ids:
    openiti: 0380AbuBakrKalabadhi.MacaniAkhbar
  sources:
    - work: kashf
      at: 1/225
      for:
        - name
        - author
    - work: hadiyya
      at: 2/54
      for:
        - name
        - author
    - work: kahhala
      at: 8/222
      for:
        - name
        - author
    - work: zirikli
      at: الكلاباذي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arbaun-li-al-kalabadhi
  name:
    ar: الأربعون للكلاباذي
    en: al-Arba'un li-l-Kalabadhi
    translit: al-Arbaʻūn lil-Kalābādhī
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kahhala
      at: 8/222
      for:
        - name
        - author
    - work: tdv
      at: kelabazi-muhammed-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled
