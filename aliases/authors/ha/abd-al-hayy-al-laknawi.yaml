id: abd-al-hayy-al-laknawi
name:
  ar: عبد الحي اللكنوي
  en: Abd al-Hayy al-Laknawi
  translit: ʻAbd al-Ḥayy al-Laknawī
born: 1264
died: 1304
prominence: 3
school: hanafi
tradition: sunni
fields:
  - traditionist
  - jurist
regions:
  - south-asia
aliases:
  known-as:
    - اللكنوي
    - أبو الحسنات اللكنوي
    - عبد الحي الفرنكي محلي
  full:
    - محمد عبد الحي بن محمد عبد الحليم
  kunya:
    - أبو الحسنات
  nisba:
    - اللكنوي
    - اللكهنوي
    - الأنصاري
    - الهندي
    - الحنفي
  regional:
    - Abdul Hayy Lucknowi
ids:
  shamela: 1176
  openiti: 1304CabdHayyLaknawi
  wikidata: Q11903804
note: Hanafi jurist and traditionist of Farangi Mahall, not the biographer Abd al-Hayy al-Hasani.
sources:
  - work: hadiyya
    at: 2/385
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
