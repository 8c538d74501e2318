- id: rifqan-bi-al-qawarir
  name:
    ar: رفقا بالقوارير
    en: Rifqan bi-l-Qawarir
  genres:
    - piety
  prominence: 1
  aliases:
    full-title:
      - رفقا بالقوارير نصائح للأزواج
  editions:
    - shamela: 22876
  review:
    status: model-labelled
