id: ali-al-dabba
name:
  ar: علي الضباع
  en: Ali al-Dabba
died: 1380
prominence: 2
regions:
  - egypt
aliases:
  full:
    - علي محمد الضباع
ids:
  shamela: 13
  tdv: dabba-ali-muhammed
sources:
  - work: tdv
    at: dabba-ali-muhammed
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
