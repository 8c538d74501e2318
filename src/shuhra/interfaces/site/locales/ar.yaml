# The Arabic of sentences that the resolver and the records supply. One that is missing is shown in English.
# A language model wrote it, and no native reader has checked it.

# By the name that `--explain` prints.
evidence:
  author_stated: في السؤال مؤلف، فلا يكفي العنوان وحده.
  author_share: المؤلف المذكور يوافق اسم مؤلف الكتاب.
  other_author: يبدو أن السؤال يذكر مؤلفًا آخر.
  author_confirmed: مع العنوان أو فيه اسم يُعرف به مؤلف الكتاب.
  short_title: في السؤال المؤلف وأول العنوان، على عادة الحواشي.
  author_is_a_nisba: لم يُذكر من اسم المؤلف إلا نسبته.
  not_pseudonymous: السؤال يصف الكتاب بأنه منحول، والسجلات لا تشك في نسبته.
  compiler: في السؤال أحد أصحاب كتب الحديث، وهذا كتابه.
  only_its_author: لم يُحدَّد نوع المطلوب، ولم يُذكر إلا مؤلف الكتاب.
  author_for_title: لا يوافق إلا اسم المؤلف، والعنوان المذكور عنوان آخر.
  base: يبدأ كل مرشح من احتمال أن يكون المراد شيئًا ليس له سجل.
  date_same: سنة الوفاة أو المولد المذكورة هي التي في السجل.
  date_near: التاريخ المذكور قريب مما في السجل، والمصادر كثيرًا ما تختلف بهذا القدر.
  date_possible: القرن أو سنة المولد المذكورة لا تنافي سنة الوفاة التي في السجل.
  date_other: التاريخ المذكور يخالف ما في السجل.
  date_unchecked: التاريخ المذكور قديم، وليس في السجل سنة وفاة يُقابَل بها.
  dated_subject: في السؤال تاريخ، والموضوع لا تاريخ له.
  record: للمرشح سجل كثير الأسماء، فموافقته مصادفةً أقرب من موافقة اسم واحد.
  prominence: كلما كان المرشح أشهر كان السؤال عنه أرجح.
  prominence_alone: الاسم من كلمة أو كلمتين يُراد به غالبًا أشهر من يحمله.
  bulk: المكثرون من المؤلفين والكتب الكبيرة يُسأل عنها أكثر.
  untyped: لم يبيّن السؤال أيريد مؤلفًا أم كتابًا أم فنًّا.
  untyped_missed: لم يُحدَّد نوع المطلوب، وقد تكون بقية الكلمات عنوان كتاب.
  famous_and_complete: سجل مشهور يفسر كلمات السؤال كلها، وفي السؤال أكثر اسم يُعرف به.
  casually_typed: كُتب السؤال بحروف لاتينية مجردة، كما يكتب القراء أسماء المشاهير.
  famous_name: السؤال اسم يعرفه أهل فنّه، برسمه المعتاد.
  household_name: السؤال اسم يعرفه كل طالب علم، كيفما رُسم.
  often_cited: في السؤال جزء أو صفحة، وأكثر ما يُحال إليه هكذا كتب مشهورة.
  styled_as_a_person: يبدأ السؤال بلقب تشريف، كأسماء الأعلام.
  styled_as_a_book: لم يُحدَّد نوع المطلوب، والسؤال يبدأ بكلمة «كتاب».
  usual_bearer: في السؤال اسم مشترك يُراد به هذا المرشح عادةً.
  expected: السياق يدل على هذا المرشح.
  given_differs: الاسم الأول المذكور غير اسم المرشح.
  given_is_later: الاسم الأول المذكور هو الاسم الثاني للمرشح.
  given_left_out: لم يُذكر الاسم الأول، فقد يكون المراد الأب.
  father_agrees: اسم الأب المذكور هو اسم أبي المرشح.
  father_differs: اسم الأب المذكور غير اسم أبي المرشح.
  father_is_further: الأب المذكور جدّ من أجداد المرشح.
  forebears_differ: الجد المذكور ليس في نسب المرشح.
  style_differs: الكنية أو اللقب المذكور غير ما للمرشح.
  family: في السؤال اسم أسرة المرشح أو نسبته أو لقبه.
  nothing_against: كلمات السؤال كلها في أسماء المرشح برسمها المعتاد، ولا يخالفه جزء من الاسم.
  nisba_added: السؤال اسم المرشح وبعده نسبة أخرى، وللواحد من الناس نسب كثيرة.
  only_forenames: لا يتفق إلا أسماء أولى يشترك فيها الألوف.
  bare_forenames: السؤال أسماء أولى مجردة، ككثير من أسماء المتأخرين.
  field_differs: في السؤال وصف لا يُعرف به المرشح.
  heading_missed: اسم الشهرة المذكور ليس من أسماء المرشح.
  catalogue_heading: قُدِّم اسم الشهرة كما في فهارس المكتبات، وأكثر أعلامها بلا سجل.
  relative: يبدو أن السؤال عن أحد أقارب المرشح.
  pseudo_author: المراد من كتب منتحلًا اسم المرشح.
  shared_name_inside: الاسم الموافق مشترك بين عدة أعلام، وفي السؤال زيادة عليه.
  lone_given_name: السؤال اسم ونسبة فقط، ويشترك فيهما كثيرون.
  ibn_left_out: سقطت من السؤال «ابن» التي في أثناء اسم المرشح.
  ibn_put_in: السؤال سلسلة نسب، وليس في اسم المرشح «ابن».
  modern_form: صيغة الاسم حديثة، والمرشح متقدم.
  initials: في السؤال حروف مختصرة كالأسماء الحديثة، والمرشح متقدم.
  crowded_name: في المراجع أعلام كثيرون في أسمائهم هذه الكلمات.
  crowded_title: في المراجع كتب لمؤلفين آخرين تبدأ عناوينها هكذا.
  obscure_among_like_titles: لمؤلفين آخرين كتب بهذا العنوان، والمرشح غير مشهور.
  missed_wrapper: يبدو أن المطلوب شرح على الكتاب أو رد عليه أو نحو ذلك.
  several_books: المطلوب عدة كتب مبنية على كتاب واحد.
  wrapper_left: المرشح شرح للكتاب المطلوب أو مختصر منه.
  edition_unknown: المطلوب طبعة معينة، ولا يُعرف أن إحدى الطبعات هنا هي.
  unmarked_edition: بعض الكلمات لا توافق إلا محققًا أو ناشرًا، ولا قرينة على ذلك.
  generic_title: يشترك العنوانان في كلمة عامة مثل «ديوان» أو في اسم المؤلف، وفي السؤال كلمات أخرى.
  wrapper_elsewhere: قبل العنوان كلمة مثل «شرح»، وهي في موضع آخر من عنوان المرشح.
  named_by_base: لا يوافق المرشح إلا من حيث هو شرح لكتاب آخر أو مختصر منه.
  missed_last: يستمر العنوان المذكور بعد نهاية عنوان المرشح.
  missed_person: في السؤال كلمات أخرى تشبه اسم علَم.
  aside: في السؤال كلمات أخرى في عنوان فرعي أو بعد فاصلة.
  opening: يبدأ السؤال وعنوان المرشح بالكلمات نفسها.
  clipped: السؤال أول عنوان المرشح.
  famous_clipped: الكتب المشهورة كثيرًا ما تُذكر بأوائل عناوينها.
  extended: يبدأ السؤال بعنوان المرشح كاملًا ثم يزيد عليه.
  extended_at_break: السؤال عنوان المرشح كاملًا ثم عنوان فرعي.
  breaks_agree: في العنوانين «في» أو وقف قبل الكلمة نفسها.
  query_share: أسماء المرشح تستوعب أكثر السؤال.
  information: كلما كثرت الكلمات المتفقة وندرت بعُدت المصادفة.
  rarest: تتفق كلمة نادرة.
  complete: في السؤال عدة كلمات، والمرشح يستوعبها كلها.
  missed_first: يبدأ السؤال بكلمة ليست للمرشح.
  clash: في السؤال كلمة مكانها في اسم المرشح كلمة أخرى.
  too_general: السؤال أعم من أن يعيّن سجلًّا واحدًا.
  other_subject: في السؤال موضوع آخر أيضًا.
  doubt: لا تتفق الكلمات إلا على رسم غريب أو خطأ في الكتابة.
  doubt_alone: الرسم غريب، وليس معه كلمة أخرى تعضده.
  slip_in_short_word: السؤال كلمة قصيرة لا توافق إلا بتغيير حرف.
  doubt_in_careful: السؤال بنقل حرفي دقيق يبعد معه الرسم الغريب.
  name_share: في السؤال أكثر أحد أسماء المرشح.
  cited_share: في السؤال أكثر الاسم الذي يُذكر به المرشح عادةً.
  whole: في السؤال أحد أسماء المرشح كاملًا، وليس فيه اسم غيره.
  anothers_name: السؤال بحروفه اسم لسجل آخر لا لهذا.
  only_its_name: كلمات السؤال هي كلمات أحد أسماء السجل بلا زيادة.
  usual_name: السؤال اسم يُعرف به السجل، برسمه المعتاد.
  shared_name: السؤال اسم يشترك فيه عدة سجلات، وهذا منها.
  part: لا يوافق إلا كنية أو لقب أو نسبة.
  head_left: يبدأ اسم المرشح بكلمة ليست في السؤال.
  disorder: ترتيب الكلمات مختلف، ولا فاصلة تدل على قلب الاسم.
  ibn_added: في السؤال «ابن» قبل اسم يحمله المرشح بدونها.
  ibn_dropped: سقطت من السؤال «ابن» التي في أول اسم المرشح.
  article_added: في السؤال «ال» قبل كلمة هي في اسم المرشح بدونها.
  honorific: لقب التشريف المذكور جزء من اسم المرشح.
  other_names: بعض كلمات السؤال لا توجد إلا في أسماء أخرى للمرشح.
  shared_name_rule: السجلات تعيّن المراد بهذا الاسم المشترك، أو ترتيب من يحملونه.
  own_name: السؤال بحروفه اسم لسجل آخر، فقُدِّم ذلك السجل.
  identifier: في السؤال معرّف لهذا السجل.
  disagreement: معرّفات السؤال أو صيغه تدل على سجلات مختلفة.
  limit: القيد المطلوب يستبعد سجلًّا أوفق.
  contradiction: في السؤال ما لا يوافق هذا السجل، أو ما تعذّر التحقق منه.

# The commonest reasons for choosing an edition.
reasons:
  The largest of the rows.: أكبر النسخ.
  The fullest text among the rows.: أتم النسخ نصًّا.
  A critical edition.: طبعة محققة.
  The fuller of the two rows.: أتم النسختين.
  The largest of the rows whose size the catalogue gives.: أكبر النسخ التي ذكر الفهرس حجمها.
  The only row whose length the catalogue gives.: النسخة الوحيدة التي ذكر الفهرس حجمها.
  The catalogue gives no reason to prefer a row, so this is the first.: ليس في الفهرس ما يرجّح نسخة، فاختيرت الأولى.
  The text edited for the author's collected works.: النص المحقق ضمن آثار المؤلف.
  The fuller text of the two rows.: أتم النسختين نصًّا.
  The edition whose pages are usually cited.: الطبعة التي يُحال إلى صفحاتها عادةً.
  A widely cited edition.: طبعة تكثر الإحالة إليها.
  A widely cited printing.: طبعة تكثر الإحالة إليها.
  The first of the two parts.: أول القسمين.
  The Risala edition, which is the one usually cited.: طبعة الرسالة، وإليها يُحال عادةً.
  Its hadith numbers are the ones usually cited.: إلى أرقام أحاديثها يُحال عادةً.
  Abd al-Baqi's edition, whose hadith numbers are usually cited.: طبعة عبد الباقي، وإلى أرقام أحاديثها يُحال عادةً.
  The other row is marked as incomplete.: النسخة الأخرى موصوفة بأنها ناقصة.
  The fuller, critical edition.: الطبعة الأتم، وهي محققة.
  An annotated edition, and the fullest text among the rows.: طبعة معلَّق عليها، وهي أتم النسخ نصًّا.
  The older and more fully annotated of the two editions.: أقدم الطبعتين وأوفاهما تعليقًا.
  The Hyderabad printing, whose volume and page numbers are usually cited.: طبعة حيدر آباد، وإلى أجزائها وصفحاتها يُحال عادةً.
