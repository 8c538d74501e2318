- id: tarikh-ulama-ahl-misr
  name:
    ar: تاريخ علماء أهل مصر
    en: Tarikh Ulama Ahl Misr
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 130963
  ids:
    openiti: 0416IbnTahhan.TarikhCulamaAhlMisr
  review:
    status: model-labelled
